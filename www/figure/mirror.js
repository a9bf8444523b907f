// The element's attributes are a view of the reader's attempt.

export class Mirror {
  /** While true, what happens to the element's attributes is our own doing. */
  isWriting = false;
  #element;
  #attempt;

  /**
   * @param {HTMLElement} element
   * @param {import("./attempt.js").Attempt} attempt
   */
  constructor(element, attempt) {
    this.#element = element;
    this.#attempt = attempt;
  }

  write() {
    const { attributes, schema } = this.#attempt;
    this.isWriting = true;
    for (const name of Object.keys(schema)) {
      const text = attributes[name];
      if (text === undefined) this.#element.removeAttribute(name);
      else if (text !== this.#element.getAttribute(name)) this.#element.setAttribute(name, text);
    }
    this.isWriting = false;
  }
}
