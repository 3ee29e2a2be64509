"""What the browser's Python leaves out. A pattern is matched against each path in an archive."""

from fnmatch import fnmatchcase

_UNUSED_MODULES = """
    __hello__ __phello__ _compat_pickle _py_abc _pydatetime _pyio _pyrepl _ssl _strptime antigravity
    argparse bdb cProfile calendar cmd code colorsys compileall configparser ctypes dbm difflib
    doctest filecmp fileinput ftplib getopt getpass gettext graphlib gzip http imaplib mailbox
    mimetypes modulefinder multiprocessing netrc nturl2path optparse pdb pickle pickletools pkgutil
    plistlib poplib pprint profile pstats pty py_compile pyclbr pydoc queue rlcompleter runpy sched
    shelve shlex smtplib socketserver sqlite3 sre_compile sre_constants sre_parse ssl statistics
    stringprep symtable tabnanny this timeit tomllib trace tracemalloc tty unittest wave webbrowser
    wsgiref xml xmlrpc zipapp
"""
_UNUSED_PARTS = """
    *.dist-info/sboms/* *.pyi */__main__.py */packaging/licenses/* */packaging/metadata.py
    annotated_types/test_cases.py asyncio/proactor_events.py asyncio/tools.py asyncio/windows_*
    charset_normalizer/cli/* clinch/cli/* concurrent/futures/interpreter.py
    concurrent/futures/process.py concurrent/futures/thread.py concurrent/interpreters/*
    email/_header_value_parser.py email/contentmanager.py email/generator.py email/headerregistry.py
    email/mime/* email/policy.py json/tool.py logging/config.py logging/handlers.py
    pydantic/color.py pydantic/deprecated/* pydantic/experimental/* pydantic/mypy.py
    pydantic/networks.py pydantic/v1/* pyodide/_nodesock_transport.py pyodide/console.py
    urllib/request.py urllib/robotparser.py
"""
# The interpreter has its own copy of these.
_FROZEN = """
    _collections_abc _sitebuiltins abc codecs genericpath importlib/_bootstrap
    importlib/_bootstrap_external importlib/machinery importlib/util io ntpath os posixpath site
    stat zipimport
"""
# Files arrive in the UTF family or Windows-1252; zipfile needs cp437.
_KEPT_ENCODINGS = """
    __init__ aliases ascii cp437 cp1252 latin_1 raw_unicode_escape unicode_escape
    utf_8 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le
"""


def is_shipped(path: str) -> bool:
    module = path.removesuffix(".py")
    top, _, rest = module.partition("/")
    if top == "encodings":
        return rest in _KEPT_ENCODINGS.split()
    if top in _UNUSED_MODULES.split() or module in _FROZEN.split():
        return False
    return not any(fnmatchcase(path, pattern) for pattern in _UNUSED_PARTS.split())
