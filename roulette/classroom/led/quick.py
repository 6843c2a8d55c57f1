"""The Quick question tab's questions. They are made in lessons/drafts/, since a lesson file has them too."""

from roulette.lessons.drafts.quick import QuickQuestion, ReplyForm, number_question, options_in

__all__ = ["QuickQuestion", "ReplyForm", "number_question", "options_in"]
