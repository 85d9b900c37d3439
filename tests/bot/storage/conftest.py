from tests.support.cardroom import room

__all__ = ["room"]
