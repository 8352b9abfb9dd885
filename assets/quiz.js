// The quiz of the walkthrough. It asks for each step of the main line before the page shows it.
// A candidate goes by nine times its cell's index, plus its digit, less one.
const quiz = (() => {
  const { margin, cell, offsets, names, questions } = data.quiz;
  // Each digit has its own place in a cell. A small board has fewer of both.
  const side = offsets.length;
  const pitch = Math.min(offsets[1][0] - offsets[0][0], offsets.find(([, y]) => y > offsets[0][1])[1] - offsets[0][1]);
  const [toggle, panel, heading, prompt, hint, feedback, score] =
    ["quiz", "question", "question-heading", "question-prompt", "question-hint", "feedback", "score"].map(id => document.getElementById(id));
  // The sections that are still to be asked, in order. Nothing after the first can be shown.
  let waiting = [], asked = null, isOn = false, right = 0, done = 0;
  // The cursor shows only once a key has been used, or it would be taken for a hint.
  let cursor = 10 * Math.floor(side / 2), hasCursor = false, tried = [], isHelped = false;

  const cellOf = candidate => Math.floor(candidate / 9), digitOf = candidate => candidate % 9 + 1;
  const centre = index => [index % 9, Math.floor(index / 9)].map(slot => margin + (slot + 0.5) * cell);
  const spot = candidate => {
    const [x, y] = centre(cellOf(candidate));
    const [across, down] = offsets[candidate % 9];
    return [x + across, y + down];
  };
  const square = ([x, y], side, attributes) => `<rect x="${x - side / 2}" y="${y - side / 2}" width="${side}" height="${side}" rx="4" ${attributes}/>`;

  function say(text, tone = "") {
    feedback.textContent = text;
    feedback.className = tone;
  }

  function drawQuestion() {
    const { frame, digits } = questions[asked.id];
    const candidates = digits.flatMap((own, index) => [...own].map(digit => 9 * index + (digit - 1)));
    const targets = candidates.map(it => square(spot(it), pitch, `class="${tried.includes(it) ? "tried" : ""}" data-candidate="${it}"`));
    draw(panel, frame, (hasCursor ? square(centre(cursor), cell - 4, 'class="cursor"') : "") + targets.join(""));
  }

  function showScore() {
    const tally = `${right} of ${done}`;
    score.textContent = !isOn ? "" : waiting.length ? `Score: ${tally}, with ${waiting.length} to go` : `Final score: ${tally}`;
  }

  // Asks the first open question in place of a beat that would give it away, and tells whether it did.
  function intercept(beat) {
    const first = waiting.length ? firstBeatOf(waiting[0]) : Infinity;
    const next = beat >= first ? waiting[0] : null;
    if (!next || next !== asked) say("");
    asked = next;
    panel.hidden = !asked;
    document.body.classList.toggle("asking", !!asked);
    if (!asked) return false;
    current = first;
    heading.textContent = `Question ${done + 1}`;
    prompt.textContent = questions[asked.id].places ? "Which digit can be placed next? Click it among the candidates." : "Which candidate can be removed next? Click it.";
    hint.textContent = isHelped ? `Look for this: ${asked.querySelector("h2").textContent.replace(/^\d+\. /, "")}.` : "";
    drawQuestion();
    return true;
  }

  function reveal(text, isRight) {
    const section = waiting.shift();
    done++;
    if (isRight && !tried.length && !isHelped) right++;
    [tried, isHelped] = [[], false];
    show(lastBeatOf(section));
    say(text, isRight ? "right" : "");
    showScore();
    document.getElementById("next").focus();
  }

  function answer(candidate) {
    const { places, digits, answers, others } = questions[asked.id];
    const [digit, name] = [digitOf(candidate), names[cellOf(candidate)]];
    const claim = places ? `${name} is ${digit}` : `${digit} can be removed from ${name}`;
    cursor = cellOf(candidate);
    if (answers.includes(candidate)) return reveal(`Right: ${claim}.`, true);
    if (others.includes(candidate)) return reveal(`Right: ${claim}. The walkthrough takes another step first.`, true);
    if (digits[cursor].includes(digit)) {
      tried.push(candidate);
      say(`Not this one. The next step does not ${places ? `place ${digit} in` : `remove ${digit} from`} ${name}. Try again.`, "wrong");
    } else {
      say(`${name} has no candidate ${digit}.`);
    }
    drawQuestion();
  }

  function moveCursor(rows, columns) {
    hasCursor = true;
    cursor = (Math.floor(cursor / 9) + rows + side) % side * 9 + (cursor % 9 + columns + side) % side;
    const own = questions[asked.id].digits[cursor];
    say(own ? `${names[cursor]} has ${[...own].join(", ")}.` : `${names[cursor]} is filled.`);
    drawQuestion();
  }

  const keys = {
    ArrowLeft: () => moveCursor(0, -1), ArrowRight: () => moveCursor(0, 1),
    ArrowUp: () => moveCursor(-1, 0), ArrowDown: () => moveCursor(1, 0),
    h: () => { isHelped = true; show(current); },
    s: () => reveal("This is the step.", false),
  };
  for (let digit = 1; digit <= side; digit++) keys[digit] = () => hasCursor ? answer(9 * cursor + digit - 1) : moveCursor(0, 0);
  document.getElementById("hint").onclick = keys.h;
  document.getElementById("give-up").onclick = keys.s;
  panel.onclick = ({ target }) => target.dataset.candidate && answer(Number(target.dataset.candidate));

  // A quiz begins with a clean score, at the first step that has not been seen.
  function turnOn(on) {
    isOn = toggle.checked = on;
    const seen = asked ? current - 1 : current;
    waiting = sections.filter(section => on && questions[section.id] && firstBeatOf(section) > seen);
    [right, done, tried, isHelped] = [0, 0, [], false];
    document.body.classList.toggle("quiz", on);
    showScore();
    show(current);
    if (on) say(waiting.length ? "Press Next. Each step is asked for before it is shown." : "No steps are left to ask for. Go to the start, and switch the quiz on there.");
  }
  toggle.onchange = () => turnOn(toggle.checked);

  return { intercept, turnOn, actionFor: key => asked && (keys[key] ?? keys[key.toLowerCase()]) };
})();
