export const RentalStatus = {
  Requested: 'requested',
  Approved: 'approved',
  CheckedOut: 'checked_out',
  Returned: 'returned',
  Cancelled: 'cancelled',
} as const;
export type RentalStatus = (typeof RentalStatus)[keyof typeof RentalStatus];

export const STATUS_LABELS: Record<RentalStatus, string> = {
  [RentalStatus.Requested]: 'Awaiting approval',
  [RentalStatus.Approved]: 'Ready to collect',
  [RentalStatus.CheckedOut]: 'On hire',
  [RentalStatus.Returned]: 'Returned',
  [RentalStatus.Cancelled]: 'Cancelled',
};
