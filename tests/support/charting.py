"""Charts of entities, and a past for them."""

from datetime import UTC, datetime, timedelta

from script.harness import until


def chart(*entity_ids, **fields):
    return {"type": "chart", "series": [{"entity_id": each} for each in entity_ids], **fields}


async def import_statistics(api, entity_id, rows_by_hours_ago, *, has_sum=False):
    this_hour = datetime.now(UTC).replace(minute=0, second=0, microsecond=0)
    rows = [
        {"start": (this_hour - timedelta(hours=hours)).isoformat(), **row}
        for hours, row in rows_by_hours_ago.items()
    ]
    metadata = {"source": "recorder", "statistic_id": entity_id, "name": None, "has_sum": has_sum}
    metadata |= {"mean_type": 0 if has_sum else 1, "unit_class": None, "unit_of_measurement": None}
    await api.ws("recorder/import_statistics", metadata=metadata, stats=rows)
    query = {"start_time": rows[0]["start"], "statistic_ids": [entity_id], "period": "hour"}
    await until(lambda: api.ws("recorder/statistics_during_period", **query))
