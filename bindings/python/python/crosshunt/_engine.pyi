__all__ = ["checkCoord", "generateGameBoard", "loadWord", "updateGameBoard"]

def generateGameBoard(nRows: int, nCols: int) -> list[list[str]]: ...
def loadWord(
    boardData: list[list[str]], nRows: int, nCols: int, coord: str, word: str, dir: str
) -> list[list[str]]: ...
def checkCoord(nRows: int, nCols: int, coord: str) -> bool: ...
def updateGameBoard(
    boardData: list[list[str]],
    boardMask: list[list[str]],
    nRows: int,
    nCols: int,
    coord: str,
    score: int,
    lastMove: str,
) -> tuple[list[list[str]], list[list[str]], int, str]: ...
