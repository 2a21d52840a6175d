import time

PATIENCE = 20
"""Seconds before a test gives up. Generous: it bounds a failure and measures nothing."""


def eventually(condition, what="the condition", patience=PATIENCE, every=0.02):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(every)
    return result
