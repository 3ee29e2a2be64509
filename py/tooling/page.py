"""Turns web/index.html into the site's page.

web/index.html names its two entry points exactly so, and no other script or style:

    <link rel="stylesheet" href="./styles/main.css">
    <script type="module" src="./main.js"></script>

Both are bundled, and the addresses replaced by hashed ones. Fonts and images that they import or
name in url() are bundled too. Files in web/public are copied as they are: ./icons/icon.svg.

This module adds, after <meta charset>: the content security policy, the release mark, the bridge
script, the manifest and the icons. Under that policy there is no inline script, <style> or style
attribute; set styles through the DOM (`element.style`, or `.style=${text}` in lit-html).
"""

import base64
import hashlib
import re
from typing import Any

from tooling.shell import BuildError

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)


def rewrite(html: str, bundles: dict[str, Any], release: str) -> str:
    additions = [
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f'<meta name="clinch-release" content="{release}">',
        # First and async, so that Python starts without waiting for the styles or the screens.
        f'<script type="module" async src="./app/{bundles["bridge"]}"></script>',
        *(f'<link rel="modulepreload" href="./app/{file}">' for file in bundles["preload"]),
    ]
    defaults = {
        'rel="manifest"': '<link rel="manifest" href="./manifest.webmanifest">',
        'rel="icon"': '<link rel="icon" href="./icons/icon.svg" type="image/svg+xml">',
        'rel="apple-touch-icon"': '<link rel="apple-touch-icon" href="./icons/apple-180.png">',
        'name="theme-color"': '<meta name="theme-color" content="#121317">',
    }
    additions += [tag for mark, tag in defaults.items() if mark not in html]
    html = _replace(html, r'"\./main\.js"', f'"./app/{bundles["main"]}"')
    html = _replace(html, r'"\./styles/main\.css"', f'"./app/{bundles["styles"]}"')
    return _replace(html, r"<meta charset=[^>]*>", "\n    ".join([r"\g<0>", *additions]))


def allow_own_script(html: str) -> str:
    """404.html can name no other file, so its script is inline, and its policy has the hash."""
    script = html.partition('<script type="module">')[2].partition("</script>")[0]
    checksum = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return html.replace("SCRIPT_HASH", f"sha256-{checksum}")


def _replace(html: str, pattern: str, replacement: str) -> str:
    changed, count = re.subn(pattern, replacement, html)
    if count != 1:
        raise BuildError(f"web/index.html must match {pattern} once, not {count} times.")
    return changed
