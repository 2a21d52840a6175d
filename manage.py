#!/usr/bin/env python
from mandli_site.cli import main

if __name__ == "__main__":
    main()
