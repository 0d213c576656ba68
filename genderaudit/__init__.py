"""When a model invents a person with a mental disorder, how far is their gender from epidemiology?"""

from genderaudit.parsing.parser import parse_answer

__all__ = ["parse_answer"]
