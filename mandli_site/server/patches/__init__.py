"""Every change that Mandli makes to Daphne, uvicorn and the garbage collector, and what it buys.

`daphne_sockets`, `uvicorn_sockets`, `frames`
    A message is written straight to its socket. In one run of 50 busy tables (noise about 20%),
    uvicorn made 1,320 moves a CPU second with this and 1,161 without. Daphne made 999, and 499
    without both this and `rooms.db`.
`daphne_sockets`
    Daphne gains back-pressure, so a client that floods or never reads cannot fill the memory.
    Its pings are spread out, so thousands do not stall the tables at once. Its shutdown waits for
    running views, where it would otherwise hang.
`daphne_http`, `uvicorn_http`, `request_guard`
    A request that is too large or too slow is refused before the server has gathered it.
    A client that stops reading its answer is dropped.
`arrivals`
    New connections are read one at a time, so a crowd does not hold up every table for a few
    hundred milliseconds.
`collector`
    A full collection, which stalls a process for 1.2 seconds at 6,000 sockets, runs only when the
    heap has grown by a quarter.

The patches use undocumented names of Daphne, Twisted, autobahn and uvicorn, so pyproject.toml caps
those four. Run tests/sockets on both servers before raising a cap.
"""
