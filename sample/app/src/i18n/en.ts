export const en = {
  nav: { rentals: 'Rentals', equipment: 'Equipment', customers: 'Customers', admin: 'Admin', signOut: 'Sign out' },
  login: {
    heading: 'Sign in to Toolshed',
    wrongCredentials: 'The email or password is wrong.',
    tooManyAttempts: 'Too many attempts. Try again in a few minutes.',
  },
  rentals: {
    empty: 'No rentals match this filter.',
    unavailable: 'That equipment is already booked for these dates.',
    creditLimit: 'This rental would take the customer over their credit limit.',
    stale: 'Someone else changed this rental. Reload and try again.',
  },
  errors: {
    forbidden: 'You do not have permission to do that.',
    notFound: 'We could not find that record.',
    offline: 'Cannot reach the server. Check your connection.',
    unexpected: 'Something went wrong. Please try again.',
  },
};
