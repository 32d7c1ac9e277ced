# A workspace of its own, so that the normal install skips it.
packages: []
