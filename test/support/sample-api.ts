// The sample app's server, as far as its screens need one. Every instance starts from the same records.

export const SAMPLE_LOGIN = { email: 'admin@toolshed.example', password: 'correct-horse-battery' };
export const SAMPLE_TOKEN = 'tsd_9f2c41d07be6483a95c1e07d3b6a52f8';

type Row = Record<string, unknown> & { id: number };

export interface ApiRequest {
  readonly method: string;
  readonly url: URL;
  readonly authorization: string | undefined;
  readonly body: Record<string, unknown>;
}

export type Reply = readonly [status: number, body?: unknown];

type Handler = (request: ApiRequest, id: number) => Reply;

const NOT_FOUND: Reply = [404, { code: 'NOT_FOUND', message: 'No such record' }];

const one = (rows: Row[], id: number) => rows.find((row) => row.id === id);
const found = (row: Row | undefined): Reply => (row ? [200, row] : NOT_FOUND);

function update(rows: Row[], id: number, changes: object): Reply {
  const row = one(rows, id);
  return found(row && Object.assign(row, changes));
}

function insert(rows: Row[], fields: object): Reply {
  rows.push({ id: (rows.at(-1)?.id ?? 0) + 1, ...fields });
  return [201, rows.at(-1)];
}

function filtered(rows: Row[], { url }: ApiRequest, field: string): Row[] {
  return rows.filter((row) => !url.searchParams.has(field) || row[field] === url.searchParams.get(field));
}

function handlers(): Record<string, Handler> {
  const users: Row[] = [
    { id: 1, name: 'Depot Admin', email: SAMPLE_LOGIN.email, role: 'admin', permissions: [] },
    {
      id: 2,
      name: 'Front Counter',
      email: 'counter@toolshed.example',
      role: 'clerk',
      permissions: ['equipment:write'],
    },
  ];
  const customers: Row[] = [
    { id: 1, name: 'Example Roofing', email: 'office@roofing.example', phone: '01632 960111', creditLimit: 2000 },
    { id: 2, name: 'Example Gardens', email: 'hello@gardens.example', creditLimit: 500 },
  ];
  const equipment: Row[] = [
    { id: 1, name: 'Scaffold tower', serialNumber: 'ST-10442', category: 'access', dailyRate: 38 },
    { id: 2, name: 'Wood chipper', serialNumber: 'WC-20917', category: 'garden', dailyRate: 72 },
  ];
  const rentals: Row[] = [
    {
      id: 1,
      reference: 'R-1001',
      customerId: 1,
      equipmentId: 1,
      startDate: '2030-05-06',
      days: 5,
      notes: 'Deliver to the side gate.',
      status: 'requested',
      total: 190,
      depositPaid: false,
    },
  ];
  const payments: Row[] = [];

  return {
    'DELETE /api/v1/session': () => [204],
    'GET /api/v1/users/me': () => found(users[0]),
    'GET /api/v1/users': () => [200, users],
    'PUT /api/v1/users/:id/role': ({ body }, id) => update(users, id, body),
    'GET /api/v1/rentals': (request) => {
      const items = filtered(rentals, request, 'status');
      return [200, { items, total: items.length }];
    },
    'POST /api/v1/rentals': ({ body }) => {
      if (rentals.some((rental) => rental.equipmentId === body.equipmentId && rental.startDate === body.startDate)) {
        return [409, { code: 'EQUIPMENT_UNAVAILABLE', message: 'Already booked' }];
      }
      const total = Number(body.days) * Number(one(equipment, Number(body.equipmentId))?.dailyRate);
      const reference = `R-${1001 + rentals.length}`;
      return insert(rentals, { ...body, reference, status: 'requested', total, depositPaid: false });
    },
    'GET /api/v1/rentals/:id': (_, id) => found(one(rentals, id)),
    'PATCH /api/v1/rentals/:id': ({ body }, id) => update(rentals, id, body),
    'POST /api/v1/rentals/:id/cancel': (_, id) => update(rentals, id, { status: 'cancelled' }),
    'GET /api/v1/rentals/:id/payments': (_, id) => [200, payments.filter((payment) => payment.rentalId === id)],
    'POST /api/v1/rentals/:id/payments': ({ body }, id) => {
      update(rentals, id, { depositPaid: true });
      return insert(payments, { ...body, rentalId: id, paidAt: '2030-05-01T09:30:00Z', refunded: false });
    },
    'POST /api/v1/payments/:id/refund': (_, id) => update(payments, id, { refunded: true }),
    'GET /api/v1/equipment': (request) => [200, filtered(equipment, request, 'category').filter((row) => !row.removed)],
    'POST /api/v1/equipment': ({ body }) => insert(equipment, body),
    'GET /api/v1/equipment/:id': (_, id) => found(one(equipment, id)),
    'DELETE /api/v1/equipment/:id': (_, id) => update(equipment, id, { removed: true }),
    'PUT /api/v1/equipment/:id/photo': () => [204],
    'GET /api/v1/reports/revenue': () => [200, payments.reduce((sum, payment) => sum + Number(payment.amount), 0)],
    'GET /api/v1/depots': () => [200, [{ id: 1, name: 'North yard', town: 'Leeds', openingHours: '7:00 to 17:00' }]],
    'GET /crm/customers': ({ url }) => {
      const search = url.searchParams.get('search')?.toLowerCase() ?? '';
      return [200, customers.filter((customer) => String(customer.name).toLowerCase().includes(search))];
    },
    'GET /crm/customers/:id': (_, id) => found(one(customers, id)),
    'PUT /crm/customers/:id': ({ body }, id) => update(customers, id, body),
  };
}

export function createSampleApi(): (request: ApiRequest) => Reply {
  const routes = handlers();
  return (request) => {
    const { method, url, body, authorization } = request;
    const route = `${method} ${url.pathname.replace(/\/\d+/, '/:id')}`;
    if (route === 'POST /api/v1/session') {
      const known = body.email === SAMPLE_LOGIN.email && body.password === SAMPLE_LOGIN.password;
      return known ? [201, { token: SAMPLE_TOKEN }] : [401, { code: 'BAD_CREDENTIALS', message: 'Unknown user' }];
    }
    if (authorization !== `Bearer ${SAMPLE_TOKEN}`) return [401, { code: 'NO_SESSION', message: 'Sign in first' }];
    return routes[route]?.(request, Number(/\/(\d+)/.exec(url.pathname)?.[1])) ?? NOT_FOUND;
  };
}
