const report = JSON.parse(document.getElementById('data').textContent);
const faint = (text) => element('p', 'faint', text);

function section(id, title, ...children) {
  const node = element('section', '', element('h2', '', title), ...children);
  node.id = id;
  return node;
}

function listing(id, title, columns, rows, note) {
  return section(id, title, note ? faint(note) : null, rows.length ? table(columns, rows) : faint('None.'));
}

const allContainers = (figures) => figures.containers + figures.unmeasuredContainers;
const allStartup = (figures) => figures.startupMillis + (figures.estimatedStartupMillis ?? 0);
const estimateMark = (figures) => (figures.unmeasuredContainers > 0 ? '~' : '');

function figureColumns(figuresOf) {
  const showStartup = (figures) => (figures.jobsWithLedger || figures.estimatedStartupMillis
    ? estimateMark(figures) + duration(allStartup(figures)) : duration(null));
  return [
    numberColumn('Splits', (row) => figuresOf(row).mapsBefore),
    numberColumn('Maps', (row) => figuresOf(row).mapsAfter),
    numberColumn('Containers', (row) => allContainers(figuresOf(row)),
      (row) => estimateMark(figuresOf(row)) + number(allContainers(figuresOf(row)))),
    numberColumn('Start-up', (row) => allStartup(figuresOf(row)), (row) => showStartup(figuresOf(row))),
  ];
}

const field = (title, name) => textColumn(title, (row) => row[name]);
const amount = (title, name) => numberColumn(title, (row) => row[name]);
const actionColumn = textColumn('Action', (row) => row.action,
  (row) => element('span', ['merge', 'reuse', 'reject'].includes(row.action) ? row.action : '', row.action));

function heading() {
  const span = report.from ? `${minute(report.from)} to ${minute(report.to)} UTC` : 'No jobs';
  const unused = Object.values(report.problemCounts).reduce((sum, each) => sum + each, 0);
  return element('header', '',
    faint([span, ...report.folders, ...report.filters].join(' \u00b7 ')),
    unused ? element('p', 'warning', `${count(unused, 'record')} could not be used; see the end of the page.`) : null);
}

function tiles() {
  const { totals, savings } = report;
  const tile = (title, value, note) =>
    element('div', 'tile', title, element('b', '', value), element('span', 'faint', note));
  const share = totals.containerMillis ? Math.round(100 * totals.startupMillis / totals.containerMillis) : 0;
  const actions = Object.entries(report.actions).map(([action, jobs]) => `${number(jobs)} ${action}`);
  return element('div', 'tiles',
    tile('Jobs', number(totals.jobs), actions.join(', ')),
    tile('Maps run', number(totals.mapsAfter), `for ${count(totals.mapsBefore, 'split')}`),
    tile('Spent on start-up', duration(totals.jobsWithLedger ? totals.startupMillis : null),
      `measured in ${count(totals.jobsWithLedger, 'job')}: ${share}% of container time`),
    tile('Containers avoided', number(savings.measuredContainersAvoided), savings.estimatedContainersAvoided
      ? `measured; an estimated ${number(savings.estimatedContainersAvoided)} more without a ledger` : 'measured'),
    tile('Start-up avoided', duration(savings.estimatedStartupMillisAvoided), 'estimated'),
    tile('Still avoidable', duration(savings.estimatedStartupMillisAvoidable),
      `estimated: ${count(savings.estimatedContainersAvoidable, 'container')} in log mode`));
}

/** The trend's periods, with empty ones filled in unless they would swamp the chart. */
function periods() {
  const label = (time) => (report.trendPeriodMillis < 86400000 ? minute(time) : time.slice(0, 10));
  const byStart = new Map(report.trend.map((period) => [Date.parse(period.name), period]));
  const starts = [...byStart.keys()];
  const length = (starts[starts.length - 1] - starts[0]) / report.trendPeriodMillis + 1;
  const filled = length <= 520 ? Array.from({ length }, (_, i) => starts[0] + i * report.trendPeriodMillis) : starts;
  return filled.filter(Number.isFinite)
    .map((start) => ({ ...byStart.get(start), label: label(new Date(start).toISOString()) }));
}

function trends() {
  const series = (name, className, key) => ({ name, className, value: (period) => period[key] ?? 0 });
  return element('div', 'pair',
    section('trend', 'Splits and maps over time', barChart(periods(),
      [series('Splits', 'plain', 'mapsBefore'), series('Maps run', 'work', 'mapsAfter')], number)),
    section('time', 'Measured container time', barChart(periods(),
      [series('All', 'plain', 'containerMillis'), series('Start-up', 'waste', 'startupMillis')], duration)));
}

function sizeChart(job) {
  const bounds = [...new Set([...Object.keys(job.sizesBefore), ...Object.keys(job.sizesAfter)])];
  const slots = bounds.sort((a, b) => a - b).map((bound) => ({ bound, label: size(Number(bound)) }));
  return slots.length === 0 ? faint('No sizes were recorded.') : barChart(slots, [
    { name: 'Splits before', className: 'plain', value: (slot) => job.sizesBefore[slot.bound] ?? 0 },
    { name: 'Maps after', className: 'work', value: (slot) => job.sizesAfter[slot.bound] ?? 0 },
  ], number, slots.length <= 12);
}

function ledgerTable(job) {
  if (!job.maps) return faint('This job left no ledger.');
  const steps = Object.keys(job.maps).map((step) => amount(step[0].toUpperCase() + step.slice(1), step));
  return table([field('Tasks', 'kind'), ...steps], [{ kind: 'Maps', ...job.maps }, { kind: 'Reduces', ...job.reduces }]);
}

function showJob(job) {
  const dialog = document.getElementById('job');
  dialog.replaceChildren(
    button('link', 'Close', () => dialog.close()),
    element('h2', '', job.name || job.jobId),
    faint([job.jobId, job.user, job.queue, `${minute(job.time)} UTC`, job.outcome].join(' \u00b7 ')),
    element('p', '', element('b', '', job.action), ` under ${job.rule ? `rule ${job.rule}` : 'the default rule'}: ${job.reason}`),
    element('p', '', job.why),
    element('h3', '', 'Split sizes, before and after (each class up to twice its label)'), sizeChart(job),
    element('h3', '', 'Containers against the plan'), ledgerTable(job),
    ...job.differences.map((line) => element('p', line.includes('unexplained: ') ? 'warning' : 'faint', line)));
  dialog.showModal();
}

function rankings() {
  const jobColumn = textColumn('Job', (job) => job.jobId, (job) => button('link', job.jobId || '(no id)', () => showJob(job)));
  const jobColumns = [jobColumn, field('User', 'user'), field('Queue', 'queue'), proseColumn('Name', (job) => job.name),
    actionColumn, ...figureColumns((job) => job.figures)];
  const groups = (id, title, kind, rows) =>
    listing(id, title, [proseColumn(kind, (row) => row.name), amount('Jobs', 'jobs'), ...figureColumns((row) => row)], rows);
  return [
    listing('jobs', 'Jobs by container time spent on start-up', jobColumns, report.worstJobs,
      'Choose a job for its split sizes and containers. ~ marks an estimate; the rest is measured.'),
    listing('changed', 'The largest jobs that the policy changed', jobColumns, report.changedJobs),
    element('div', 'pair', groups('users', 'Users', 'User', report.users), groups('queues', 'Queues', 'Queue', report.queues)),
  ];
}

function replay() {
  const result = report.replay;
  if (!result) return [];
  const counts = [amount('Splits', 'mapsBefore'), amount('Maps', 'mapsAfter'), amount('Containers', 'containers')];
  const summary = `Of ${count(result.replayed, 'job')}, ${number(result.changed)} would be changed and `
    + `${number(result.rejected)} rejected. Estimated against stock: ${count(result.estimatedContainersAvoided, 'container')} `
    + `and ${duration(result.estimatedStartupMillisAvoided)} of start-up avoided.`;
  return [
    listing('replay', `Replay under ${result.policy}`,
      [field('Rule', 'rule'), actionColumn, amount('Jobs', 'jobs'), ...counts], result.rules,
      [summary, ...result.notes.map((note) => `${note}.`)].join(' ')),
    listing('replayed', 'Jobs that would be rejected or changed',
      [field('Job', 'jobId'), field('User', 'user'), field('Rule', 'rule'), actionColumn, ...counts,
        proseColumn('Reason', (job) => job.reason)], result.jobs),
  ];
}

function findings() {
  const remarks = (id, title, rows) => listing(id, title, [proseColumn('What', (row) => row.text),
    amount('Jobs', 'jobs'), amount('Splits', 'maps'), field('Largest job', 'exampleJobId'), field('Its user', 'exampleUser')], rows);
  const { unrecorded } = report;
  const title = 'MapReduce applications with no record';
  return [
    remarks('not-merged', 'Why jobs were not merged', report.notMerged),
    remarks('overrides', 'Ignored overrides', report.ignoredOverrides),
    remarks('warnings', 'Warnings from clients and AMs', report.warnings),
    remarks('unexplained', 'Unexplained differences', report.unexplained),
    unrecorded.notChecked ? section('unrecorded', title, faint(`Not checked: ${unrecorded.notChecked}.`))
      : listing('unrecorded', title, [field('Job', 'jobId'), textColumn('Started', (row) => minute(row.time)),
        field('User', 'user'), field('Queue', 'queue'), proseColumn('Name', (row) => row.name), field('State', 'state')],
      unrecorded.applications, `${number(unrecorded.count)} of the ${number(unrecorded.knownToYarn)} that YARN knows.`),
    listing('problems', 'Records and files that could not be used',
      [field('Kind', 'kind'), proseColumn('Where', (row) => row.place), proseColumn('Detail', (row) => row.detail)],
      report.problems, Object.entries(report.problemCounts).map(([kind, total]) => `${number(total)} ${kind}`).join(', ')),
  ];
}

document.getElementById('report').append(heading(), tiles(), ...replay(), trends(), ...rankings(), ...findings());
