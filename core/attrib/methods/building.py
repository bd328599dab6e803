"""From a study's description of a method to the estimator."""

from contextlib import suppress

from attrib.components import Extractor
from attrib.errors import Unavailable
from attrib.methods.classifying import build_classifier
from attrib.methods.columns import Columns
from attrib.methods.ensemble import Ensemble
from attrib.methods.features import build_extractor, find_extractor
from attrib.methods.tabular import Tabular
from attrib.methods.view import View
from attrib.registry import registry
from attrib.studies.study import ENSEMBLE, Method
from attrib.toolkit import Toolkit

_PRIOR = 0.5  # of a view that has no weight of its own

type Estimator = Ensemble | Tabular


def build_method(method: Method, toolkit: Toolkit, seed: int) -> Estimator:
    if method.classifier == ENSEMBLE:
        return Ensemble([_view(name, toolkit) for name in method.features] or _default_views(toolkit))
    views = [Columns(name, build_extractor(name, toolkit)) for name in method.features]
    return Tabular(views, build_classifier(method, seed))


def masked_ensemble(toolkit: Toolkit) -> Ensemble:
    """The default views that are blind to content words."""
    return Ensemble([view for view in _default_views(toolkit) if view.topic_free])


def _view(name: str, toolkit: Toolkit) -> View:
    extractor = find_extractor(name, toolkit)
    return View(name, build_extractor(name, toolkit), extractor.weight or _PRIOR, extractor.topic_free)


def _default_views(toolkit: Toolkit) -> list[View]:
    """Every registered feature set that has a weight and that this language and tokenizer can give."""
    views = []
    for extractor in registry().all(Extractor):
        if extractor.weight > 0:
            with suppress(Unavailable):
                views.append(_view(extractor.name, toolkit))
    return views
