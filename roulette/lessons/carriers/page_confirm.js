import { dismissQuestions, placeQuestion } from "../../ui/kit/confirm.js";

// Makes a button ask before it does `act`. `holder` has the button, and then a template of the question.
export function askFirst(holder, act) {
  const [button, template] = holder.children;
  button.onclick = () => {
    if (holder.querySelector(".r-asking")) return;
    const question = holder.appendChild(template.content.firstElementChild.cloneNode(true));
    const [cancel, agree] = question.querySelectorAll("button");
    cancel.onclick = () => question.remove();
    agree.onclick = () => {
      question.remove();
      act();
    };
    placeQuestion(question);
  };
  for (const type of ["click", "keydown"]) document.addEventListener(type, dismissQuestions, true);
}
