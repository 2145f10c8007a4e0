// Words with their scores, to choose from.

export function ScoredWords({ words, onChoose }: { words: Scored[]; onChoose: (answer: string) => void }) {
  return words.map(({ answer, score }) => (
    <li key={answer}>
      <button class="chip" onClick={() => onChoose(answer)}>
        {answer} <small>{score}</small>
      </button>
    </li>
  ));
}
