"""Every change that Mandli makes to Daphne, and what it buys.

`daphne_sockets`, `frames`
    A message is written straight to its socket, which nearly doubles the rate of moves.
`daphne_sockets`
    Daphne gains back-pressure, so a client that floods or never reads cannot fill the memory.
    Its pings are spread out, so thousands do not stall the tables at once. Its shutdown waits for
    running views, where it would otherwise hang.
`daphne_http`, `request_guard`
    A request that is too large or too slow is refused before the server has gathered it.
    A client that stops reading its answer is dropped.
`arrivals`
    New connections are read one at a time, so a crowd does not hold up every table for a few
    hundred milliseconds.

The patches use undocumented names of Daphne, Twisted and autobahn, so pyproject.toml caps those
three. Run tests/sockets before raising a cap.
"""
