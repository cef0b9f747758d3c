"""From the parser's tokens to a tree of the few elements that the client knows."""

from markdown_it.token import Token

from ...document.context import ValidationContext
from ...document.image_urls import read_image_url
from ...document.kinds import ICON
from ...document.model import Fields
from ...document.problems import Problem, quoted
from .parser import ELEMENT_OF_TAG

MAX_MARKDOWN_ELEMENTS = 10_000

# Emphasis can nest once for every two characters; JSON encoders and browsers cannot follow.
_MAX_NESTING = 40
_WHY_NO_PICTURE = {
    "host_not_allowed": "no admin has allowed its host",
    "local_file_from_model": "an assistant cannot show local files",
    "image_too_large": "it is too large",
}


class TreeBuilder:
    def __init__(self, path: str, context: ValidationContext) -> None:
        self.root: Fields = {"children": []}
        self.images: list[Fields] = []
        self.icons: list[str] = []
        self.other_tags: dict[str, None] = {}
        self.left_out: list[str] = []
        """A sentence for each picture that has become its alt text."""
        self.has_forbidden_pictures = False
        self._open = [self.root]
        self._opened_by_tags: list[Fields] = []
        self._elements = 0
        self._path = path
        self._context = context

    def add(self, token: Token) -> None:
        if token.hidden:
            return
        if token.nesting == 1:
            self._open_element(token)
        elif token.nesting == -1:
            self._close_tags()
            self._open.pop()
        elif token.type == "inline":
            for child in token.children or ():
                self.add(child)
            self._close_tags()
        else:
            self._add_leaf(token)

    def _add_leaf(self, token: Token) -> None:
        match token.type:
            case "image":
                self._add_image(token)
            case "tag":
                self._add_tag(token)
            case "other_tag":
                self.other_tags[token.tag] = None
                self._add_text("<")
            case "fence" | "code_block":
                self._element("pre")["children"].append(token.content.removesuffix("\n"))
            case "code_inline":
                self._element("code")["children"].append(token.content)
            case "hr" | "hardbreak" | "softbreak":
                self._element(token.tag)
            case _:
                self._add_text(token.content)

    def _add_text(self, text: str) -> None:
        siblings = self._open[-1]["children"]
        if siblings and isinstance(siblings[-1], str):
            siblings[-1] += text
        elif text:
            siblings.append(text)

    def _add_image(self, token: Token) -> None:
        context = self._context
        try:
            url = read_image_url(token.attrs["src"], self._path, context)
        except Problem as problem:
            self._leave_out(token, problem)
            return
        if forbidden := context.check_image(context.references[-1]):
            context.references.pop()
            self.has_forbidden_pictures = True
            self._leave_out(token, forbidden)
            return
        self._element("img")["image"] = len(self.images)
        self.images.append({"url": url, "alt": token.content})

    def _leave_out(self, image: Token, problem: Problem) -> None:
        why = _WHY_NO_PICTURE.get(problem.code, "its address is not one that a display can use")
        self.left_out.append(f"the picture {quoted(image.attrs['src'])} is left out: {why}")
        self._add_text(image.content)

    def _add_tag(self, token: Token) -> None:
        tag = ELEMENT_OF_TAG[token.tag]
        if tag == "br":
            self._element(tag)
        elif token.meta["closes"]:
            if self._is_in_a_tag() and self._open[-1]["tag"] == tag:
                self._open.pop()
                self._opened_by_tags.pop()
        elif tag != "icon":
            self._opened_by_tags.append(self._element(tag))
            self._open.append(self._opened_by_tags[-1])
        elif name := token.meta["icon"]:
            self._element(tag)["icon"] = len(self.icons)
            self.icons.append(ICON.read(name, self._path, self._context))

    def _is_in_a_tag(self) -> bool:
        return bool(self._opened_by_tags) and self._open[-1] is self._opened_by_tags[-1]

    def _close_tags(self) -> None:
        """A tag that is left open ends with what it stands in."""
        while self._is_in_a_tag():
            self._open.pop()
            self._opened_by_tags.pop()

    def _open_element(self, token: Token) -> None:
        element = self._element("u" if token.tag == "a" else token.tag)
        if "start" in token.attrs:
            element["start"] = token.attrs["start"]
        if "style" in token.attrs:
            element["align"] = str(token.attrs["style"]).removeprefix("text-align:")
        self._open.append(element)

    def _element(self, tag: str) -> Fields:
        self._elements += 1
        if self._elements > MAX_MARKDOWN_ELEMENTS or len(self._open) > _MAX_NESTING:
            raise Problem(
                "markdown_too_complex", self._path, limit=MAX_MARKDOWN_ELEMENTS, depth=_MAX_NESTING
            )
        element: Fields = {"tag": tag, "children": []}
        self._open[-1]["children"].append(element)
        return element
