"""A template instance with a name of over 2,000 characters. Prints a report of it."""

import json

NAME = "ns::f<" + "T&, " * 500 + "'|'>(int)"

if __name__ == "__main__":
    print(json.dumps({"icount": 1, "total": {"instructions": 7},
                      "functions": [{"name": NAME, "file": "a.cpp", "instructions": 7}]}))
