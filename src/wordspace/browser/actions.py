"""What the engine does for each kind of request."""

from typing import assert_never

from wordspace.browser.arriving_set import NeedsFiles
from wordspace.browser.protocol import CheckRequest, Message, Reproduction, Vocabulary
from wordspace.browser.rare_words import rare_words_in
from wordspace.browser.site import ViewFile
from wordspace.browser.vocabularies import Vocabularies
from wordspace.exercises.task import Verdict
from wordspace.figures.memo import Memo
from wordspace.figures.registry import load_view
from wordspace.figures.request import FigureRequest
from wordspace.figures.run import Separation, method_of, run, separations, understands
from wordspace.figures.scene import Scene
from wordspace.figures.sheet import Sheet
from wordspace.figures.view import View
from wordspace.geometry.space import Space
from wordspace.language.slots import fill_slots
from wordspace.vectors.table import StillLoading


class Actions:
    """Answers messages on the vectors at hand."""

    def __init__(self, vocabularies: Vocabularies, view_files: dict[str, ViewFile]) -> None:
        self._vocabularies = vocabularies
        self._view_files = view_files
        self._views: dict[str, View] = {}
        self._memo = Memo()

    def forget(self) -> None:
        """Drops recent results, which hold on to the spaces that they came from."""
        self._memo = Memo()

    def answer(self, message: Message) -> object:
        """The action's member of Values. It raises NeedsFiles if that could still change."""
        try:
            return self._answer(message)
        except NeedsFiles:
            raise
        except StillLoading:
            named = [message["vocabulary"], *message["others"]]
            raise NeedsFiles(self._vocabularies.absent(named)) from None

    def _answer(self, message: Message) -> object:
        request = message["request"]
        if request["action"] == "scene":
            return self._scene(request["figure"], message).to_dict()
        if request["action"] == "python":
            return self._reproduction(request["figure"], message)
        if request["action"] == "rare":
            return self._rare_words(request["figure"], message, message["vocabulary"])
        if request["action"] == "distance":
            return self._separations(request["figure"], request["words"], message)
        if request["action"] == "complete":
            return self._vocabularies.space(message["vocabulary"]).complete(request["prefix"])
        if request["action"] == "knows":
            space = self._vocabularies.space(message["vocabulary"])
            return [understands(text, space) for text in request["texts"]]
        if request["action"] == "csv":
            return Sheet(**request["table"]).to_csv()
        if request["action"] == "check":
            return self._verdict(request, message["vocabulary"])
        assert_never(request)

    def _space(self, figure: FigureRequest, vocabulary: Vocabulary) -> Space:
        # Only a link's rare words depend on the text.
        text = fill_slots(figure["text"], figure["options"]) if "link" in vocabulary else ""
        return self._vocabularies.space(vocabulary, text)

    def _own_views(self, figure: FigureRequest) -> dict[str, View]:
        """The author's views so far. Each is run only once a figure names it."""
        name = figure["view"]
        if name in self._view_files and name not in self._views:
            self._views[name] = load_view(**self._view_files[name])
        return self._views

    def _scene(self, figure: FigureRequest, message: Message) -> Scene:
        space = self._space(figure, message["vocabulary"])
        others = [self._space(figure, other) for other in message["others"]]
        return run(figure, space, others=others, own_views=self._own_views(figure), memo=self._memo)

    def _verdict(self, request: CheckRequest, vocabulary: Vocabulary) -> Verdict:
        from wordspace.exercises.check import check

        task, space = request["task"], self._vocabularies.space(vocabulary)
        return check(task, request["answer"], space, self._own_views(task["figure"]), self._memo)

    def _rare_words(
        self, figure: FigureRequest, message: Message, vocabulary: Vocabulary
    ) -> list[str]:
        size = self._vocabularies.origin(vocabulary).words
        if size is None:
            return []
        table = self._space(figure, vocabulary).table
        return rare_words_in(self._scene(figure, message), table, size) if len(table) > size else []

    def _reproduction(self, figure: FigureRequest, message: Message) -> Reproduction:
        from wordspace.figures.snippet import Load, python_for

        load, *others = (
            Load(*self._vocabularies.origin(each), self._rare_words(figure, message, each))
            for each in (message["vocabulary"], *message["others"])
        )
        own_views = self._own_views(figure)
        return {
            "code": python_for(figure, load, own_views, others),
            "method": method_of(figure, self._space(figure, message["vocabulary"]), own_views),
        }

    def _separations(
        self, figure: FigureRequest, words: list[str], message: Message
    ) -> list[Separation]:
        text = fill_slots(figure["text"], figure["options"])
        return separations(text, words, self._space(figure, message["vocabulary"]), self._memo)
