"""An optional build of the same rules with mypyc: finding one, and making one."""
