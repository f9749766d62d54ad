import sys

from madsa.cli.main import main

sys.exit(main())
