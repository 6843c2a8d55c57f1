"""A draft's pictures. Its text shows one as ![description](name), and its lesson has the picture itself."""

import base64
import binascii
import re
from collections.abc import Mapping
from pathlib import PurePath

from msgspec.structs import replace

from roulette.errors import quoted, refused
from roulette.lessons.drafts.draft import Draft

MAX_PICTURE_MEGABYTES, MAX_ALL_MEGABYTES = 2, 10
PICTURE_NAME = re.compile(r"[\w.-]{1,60}")
_SHOWN = re.compile(r"!\[(?P<description>[^\[\]]*)\]\((?P<name>[^\s()]*)(?P<title> \"[^\"\n]*\")?\)")
_EMBEDDED = re.compile(r"data:image/\w+;base64,(.*)")
_FIRST_BYTES = {
    "png": rb"\x89PNG\r\n",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "webp": rb"RIFF....WEBP",
}


def with_picture(draft: Draft, content: bytes, filename: str) -> tuple[Draft, str]:
    """The draft with one more picture, and the name by which its text can show it."""
    encoded = base64.b64encode(content).decode()
    kind = picture_kind(encoded)
    for name, other in draft.pictures.items():
        if other == encoded:
            return draft, name
    stem = re.sub(r"[^\w-]+", "-", PurePath(filename).stem).strip("-")[:40] or "picture"
    name, count = f"{stem}.{kind}", 1
    while name in draft.pictures:
        count += 1
        name = f"{stem}-{count}.{kind}"
    pictures = draft.pictures | {name: encoded}
    check_total(sum(map(size_of, pictures.values())))
    return replace(draft, pictures=pictures), name


def without_unused_pictures(draft: Draft) -> Draft:
    used = {name for part in draft.parts for typed in part.fields.values() for name in names_in(typed)}
    return replace(draft, pictures={name: each for name, each in draft.pictures.items() if name in used})


def picture_kind(encoded: str) -> str:
    """Told from its content, never from its name. Not SVG, which can hold a script."""
    if size_of(encoded) > MAX_PICTURE_MEGABYTES * 2**20:
        raise refused("A picture may have at most {most} MB. Make it smaller.", most=MAX_PICTURE_MEGABYTES)
    try:
        content = base64.b64decode(encoded.encode(), validate=True)
    except binascii.Error:
        raise refused("The picture is damaged.") from None
    for kind, first_bytes in _FIRST_BYTES.items():
        if re.match(first_bytes, content, re.DOTALL):
            return kind
    raise refused("A picture must be a PNG, JPEG, GIF or WebP file.")


def size_of(encoded: str) -> int:
    return len(encoded.rstrip("=")) * 3 // 4


def check_total(size: int) -> None:
    if size > MAX_ALL_MEGABYTES * 2**20:
        raise refused("A lesson's pictures may have at most {most} MB together.", most=MAX_ALL_MEGABYTES)


def names_in(markdown: str) -> list[str]:
    return [shown["name"] for shown in _SHOWN.finditer(markdown)]


def size_shown(markdown: str, pictures: Mapping[str, str]) -> int:
    """A picture counts each time that it is shown, since each time it is sent."""
    return sum(size_of(pictures.get(name, "")) for name in names_in(markdown))


def embedded(markdown: str, pictures: Mapping[str, str]) -> str:
    """With each picture in place of its name."""

    def with_content(shown: re.Match[str]) -> str:
        name = shown["name"]
        if name not in pictures:
            raise refused(
                "The lesson has no picture called {name}. Add it on the console: a picture cannot be "
                "fetched from the internet or from another file.",
                name=quoted(name),
            )
        if not shown["description"].strip():
            raise refused(
                "Describe the picture {name} between its square brackets, for those who cannot see it.",
                name=quoted(name),
            )
        return _shown_from(shown, f"data:image/{picture_kind(pictures[name])};base64,{pictures[name]}")

    check_total(size_shown(markdown, pictures))
    return _SHOWN.sub(with_content, markdown)


def extracted(markdown: str, draft: Draft) -> tuple[str, Draft]:
    """The reverse of `embedded`: the text with names, and the draft with their pictures."""

    def with_name(shown: re.Match[str]) -> str:
        nonlocal draft
        if not (found := _EMBEDDED.fullmatch(shown["name"])):
            return shown[0]
        picture_kind(found[1])
        draft, name = with_picture(draft, base64.b64decode(found[1]), "picture")
        return _shown_from(shown, name)

    return _SHOWN.sub(with_name, markdown), draft


def _shown_from(shown: re.Match[str], address: str) -> str:
    return f"![{shown['description']}]({address}{shown['title'] or ''})"
