// How a round changed the order of the standings.

/**
 * Places gained, by member. Before the first points everyone is level, and nobody has moved.
 * @param {{member: number, points: number, bot: string | null}[]} standings
 * @param {Map<number, number>} gains The round's points, by member.
 */
export function placesGained(standings, gains) {
  const people = standings.filter(({ bot }) => !bot);
  const now = people.map(({ points }) => points);
  const before = people.map(({ member, points }) => points - (gains.get(member) ?? 0));
  /** @param {number[]} all @param {number} index */
  const ahead = (all, index) => all.filter((points) => points > all[index]).length;
  const hadOrder = before.some(Boolean);
  return new Map(
    people.map(({ member }, at) => [member, hadOrder ? ahead(before, at) - ahead(now, at) : 0]),
  );
}
