"""Has Linux's C library give back the memory that a busy server has done with."""

import ctypes
import platform
import threading
import time

# The numbers of three settings of glibc's `mallopt`.
MOST_HEAPS, MAPPED_FROM, KEPT_FREE = -8, -3, -1
# In bytes. Most of what the models allocate is smaller, and is quicker to take from the heap.
LARGE = 2 * 2**20
SECONDS_BETWEEN_TRIMS = 2


def _trim_for_ever(library: ctypes.CDLL) -> None:
    while True:
        time.sleep(SECONDS_BETWEEN_TRIMS)
        library.malloc_trim(0)


def keep_the_heap_small() -> None:
    """Left alone, each thread has a heap that never shrinks, which costs over 100 MB under load."""
    if platform.libc_ver()[0] == "glibc":
        library = ctypes.CDLL(None)
        library.mallopt(MOST_HEAPS, 1)
        library.mallopt(MAPPED_FROM, LARGE)
        # Fixing that size also fixes how much free memory is kept at the heap's end, at too little.
        library.mallopt(KEPT_FREE, 8 * LARGE)
        threading.Thread(target=_trim_for_ever, args=[library], daemon=True).start()
