// A page's state, kept after the # of its address, so that reloading, Back and a shared link lead to the same place.
//
//   const address = new PageAddress({item: 0, filter: ''}, state => draw(state));   // the defaults give the types
//   address.start();                         // reads the address, and draws
//   address.go({item: 3});                   // draws, and makes a place for Back
//   address.go({filter: 'a'}, 'typing');     // changes of one run, one after another, share a place
//   address.note({zoom: text});              // for what is drawn already; it makes no place

class PageAddress {
  // Browsers refuse a page that writes its address many times a second.
  static PAUSE = 300;

  constructor(defaults, draw) {
    this.defaults = defaults;
    this.draw = draw;
    this.state = {...defaults};
  }

  start() {
    addEventListener('popstate', () => this.read());
    this.read();
  }

  read() {
    this.run = null;
    this.pending = false;
    const given = new URLSearchParams(location.hash.slice(1));
    for (const [name, usual] of Object.entries(this.defaults)) {
      const text = given.get(name);
      if (typeof usual === 'string')
        this.state[name] = text ?? usual;
      else if (!/^\d+$/.test(text))
        this.state[name] = usual;
      else
        this.state[name] = typeof usual === 'boolean' ? text !== '0' : Number(text);
    }
    this.draw(this.state);
  }

  hashOf(state) {
    const differing = Object.entries(state).filter(([name, value]) => value !== this.defaults[name]);
    return '#' + new URLSearchParams(differing.map(([name, value]) => [name, typeof value === 'boolean' ? +value : value]));
  }

  go(changes, run = null) {
    const hash = this.hashOf({...this.state, ...changes});
    if (run && run === this.run) {
      this.note(changes);
    } else if (hash !== this.hashOf(this.state)) {
      this.flush();
      Object.assign(this.state, changes);
      history.pushState(null, '', hash);
      this.run = run;
    }
    this.draw(this.state);
  }

  note(changes) {
    Object.assign(this.state, changes);
    this.pending = true;
    if (!this.timer)
      this.writeAndPause();
  }

  writeAndPause() {
    this.timer = this.pending ? setTimeout(() => this.writeAndPause(), PageAddress.PAUSE) : null;
    this.flush();
  }

  flush() {
    if (this.pending)
      history.replaceState(null, '', this.hashOf(this.state));
    this.pending = false;
  }
}
