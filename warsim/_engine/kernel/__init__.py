"""The compiled engine, which plays exactly the games of `game/plain.py`, far faster.

Nothing here checks bounds, so every call starts from `encoding.encode`, which checks the limits.
The package takes nothing from the rest of warsim but the constants of `streams.py`, so no other
edit recompiles it. Loading Numba takes a moment, so it is imported only to play a game.
"""
