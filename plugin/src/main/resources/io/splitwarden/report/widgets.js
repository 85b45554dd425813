'use strict';

/** Strings among the children become text nodes, so users' text never becomes markup. */
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter((child) => child != null));
  return node;
}

function button(className, text, onClick) {
  const node = element('button', className, text);
  node.addEventListener('click', onClick);
  return node;
}

const number = (value) => value.toLocaleString('en-US');
const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? '' : 's'}`;
const minute = (time) => time.slice(0, 16).replace('T', ' ');

function duration(millis) {
  if (millis == null) return '\u2013';
  const seconds = millis / 1000;
  const [unit, name] = seconds < 120 ? [1, 's'] : seconds < 7200 ? [60, 'min'] : [3600, 'h'];
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return `${(seconds / unit).toLocaleString('en-US', digits)} ${name}`;
}

function size(bytes) {
  const power = bytes < 1024 ? 0 : Math.floor(Math.log2(bytes) / 10);
  return `${Math.round(bytes / 1024 ** power)} ${['B', 'KiB', 'MiB', 'GiB', 'TiB', 'PiB', 'EiB'][power]}`;
}

/** A column has a title, the value that it sorts by, and what it shows. */
const textColumn = (title, value, show = value) => ({ title, value, show, className: '' });
const proseColumn = (title, value) => ({ title, value, show: value, className: 'prose' });
const numberColumn = (title, value, show = (row) => number(value(row))) =>
  ({ title, value, show, className: 'number' });

function table(columns, allRows) {
  const firstRows = 10;
  const rows = [...allRows];
  let limit = firstRows;
  const body = element('tbody');
  const draw = () => body.replaceChildren(...rows.slice(0, limit).map((row) =>
    element('tr', '', ...columns.map((column) => element('td', column.className, column.show(row))))));

  const headings = columns.map((column) => {
    const heading = element('th', column.className, button('', column.title, () => {
      const was = heading.getAttribute('aria-sort');
      const descending = was ? was === 'ascending' : column.className === 'number';
      headings.forEach((other) => other.removeAttribute('aria-sort'));
      heading.setAttribute('aria-sort', descending ? 'descending' : 'ascending');
      rows.sort((a, b) => (descending ? -1 : 1) * compare(column.value(a), column.value(b)));
      draw();
    }));
    return heading;
  });
  const more = button('link', `Show all ${rows.length}`, () => {
    limit = rows.length;
    more.remove();
    draw();
  });
  draw();
  return element('div', 'scroll',
    element('table', '', element('thead', '', element('tr', '', ...headings)), body),
    rows.length > firstRows ? more : null);
}

function compare(a, b) {
  return typeof a === 'number' ? a - b : a.localeCompare(b, 'en', { numeric: true });
}

/** Bars side by side for each slot. A series has a name, a class and a value for a slot. */
function barChart(slots, series, format, labelEach) {
  const highest = Math.max(1, ...slots.flatMap((slot) => series.map((one) => one.value(slot))));
  const bars = slots.map((slot) => {
    const node = element('div', 'slot', ...series.map((one) => {
      const bar = element('div', one.className);
      const value = one.value(slot);
      bar.style.height = value > 0 ? `max(2px, ${100 * value / highest}%)` : '0';
      return bar;
    }));
    node.title = [slot.label, ...series.map((one) => `${one.name}: ${format(one.value(slot))}`)].join('\n');
    return node;
  });
  const labelled = labelEach || slots.length < 2 ? slots : [slots[0], slots[slots.length - 1]];
  return element('div', 'chart',
    element('div', 'legend', ...series.map((one) => element('span', '', element('i', one.className), one.name))),
    element('div', 'scale', format(highest)),
    element('div', 'bars', ...bars),
    element('div', labelled === slots ? 'axis each' : 'axis', ...labelled.map((slot) => element('span', '', slot.label))),
    labelEach ? element('div', 'axis each', ...slots.map((slot) =>
      element('span', '', series.map((one) => format(one.value(slot))).join(' \u2192 ')))) : null);
}
