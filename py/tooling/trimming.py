"""What the browser's Python leaves out. A pattern is matched against each path in an archive."""

from fnmatch import fnmatchcase

_UNUSED_MODULES = """
    __hello__ __phello__ _compat_pickle _py_abc _pydatetime _pyio _pyrepl antigravity argparse bdb
    cProfile cmd compileall configparser ctypes dbm doctest filecmp fileinput ftplib getopt getpass
    gettext imaplib mailbox mimetypes modulefinder multiprocessing netrc optparse pdb pickle
    pickletools plistlib poplib profile pstats pty py_compile pyclbr pydoc rlcompleter runpy sched
    shelve smtplib socketserver sqlite3 sre_compile sre_constants sre_parse statistics symtable
    tabnanny this timeit tomllib trace tracemalloc tty unittest wave webbrowser wsgiref xml xmlrpc
    zipapp
"""
_UNUSED_PARTS = """
    *.dist-info/sboms/* *.pyi */__main__.py asyncio/proactor_events.py asyncio/tools.py
    asyncio/windows_* charset_normalizer/cli/* clinch/cli/*
    concurrent/futures/interpreter.py concurrent/futures/process.py
    concurrent/interpreters/* email/mime/* http/client.py http/cookiejar.py http/cookies.py
    http/server.py json/tool.py logging/config.py logging/handlers.py pydantic/color.py
    pydantic/experimental/* pydantic/mypy.py pydantic/v1/* pyodide/console.py urllib/request.py
    urllib/robotparser.py
"""
# Files arrive in the UTF family or Windows-1252; zipfile needs cp437.
_KEPT_ENCODINGS = """
    __init__ aliases ascii cp437 cp1252 idna latin_1 punycode raw_unicode_escape unicode_escape
    utf_8 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le
"""


def is_shipped(path: str) -> bool:
    top, _, rest = path.removesuffix(".py").partition("/")
    if top == "encodings":
        return rest in _KEPT_ENCODINGS.split()
    if top in _UNUSED_MODULES.split():
        return False
    return not any(fnmatchcase(path, pattern) for pattern in _UNUSED_PARTS.split())
