import ssl


def trusting(authority):
    """A client's context without TLS 1.3, whose session tickets come after the handshake.

    websockets' reading thread takes them while its request is being written, and can then hang.
    """
    context = ssl.create_default_context(cafile=authority)
    context.maximum_version = ssl.TLSVersion.TLSv1_2
    return context
