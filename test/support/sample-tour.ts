import type { Page } from 'playwright-core';
import { SAMPLE_LOGIN } from './sample-api.ts';

/** Works through every screen of the sample's first version, so that each chunk is loaded and most calls are made. */
export async function tourSample(page: Page, url: string): Promise<void> {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const follow = (name: string) => page.getByRole('link', { name, exact: true }).click();
  const fill = (name: string, value: string) => page.getByLabel(name, { exact: true }).fill(value);
  const see = (text: string) => page.getByText(text).filter({ visible: true }).first().waitFor();

  await page.goto(url);
  await fill('Email', SAMPLE_LOGIN.email);
  await fill('Password', 'not-the-password');
  await press('Sign in');
  await see('The email or password is wrong.');
  await fill('Password', SAMPLE_LOGIN.password);
  await press('Sign in');

  await follow('R-1001');
  await press('Approve');
  await follow('Payments');
  await fill('Amount', '50');
  await press('Take payment');
  await press('Check out');
  await press('Mark as returned');
  await press('Refund');
  await see('Refunded');

  await follow('Rentals');
  await follow('New rental');
  await page.getByRole('combobox', { name: 'Customer' }).selectOption('Example Gardens');
  await page.getByRole('combobox', { name: 'Equipment' }).selectOption('Scaffold tower');
  await fill('Start date', '2030-05-06');
  await press('Request rental');
  await see('That equipment is already booked for these dates.');
  await fill('Start date', '2030-06-03');
  await press('Request rental');
  await press('Cancel rental');
  await see('Give a reason of at least 10 characters.');
  await fill('Reason for cancelling', 'The job was put off');
  await press('Cancel rental');
  await see('Cancelled');

  await follow('Equipment');
  await follow('Add equipment');
  await fill('Name', 'Floor sander');
  await fill('Serial number', 'FS-30021');
  await press('Save');
  await press('Remove from fleet');
  await see('Wood chipper');

  await follow('Customers');
  await follow('Example Roofing');
  await fill('Credit limit', '2500');
  await press('Save');
  await see('Saved');

  await follow('Admin');
  await see('Front Counter');
  await follow('Reports');
  await see('Taken this month');
}
