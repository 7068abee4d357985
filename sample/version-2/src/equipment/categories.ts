export const CATEGORIES = [
  { value: 'access', label: 'Ladders and towers' },
  { value: 'breaking', label: 'Breaking and drilling' },
  { value: 'garden', label: 'Garden' },
  { value: 'heating', label: 'Heaters and dryers' },
  { value: 'power', label: 'Generators' },
];
