import * as z from 'zod';

export const loginSchema = z.object({
  email: z.email('Enter your work email address.'),
  password: z.string().min(8, 'That password is too short.'),
});
