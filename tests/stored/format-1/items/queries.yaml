queries:
  - {id: q1, domain: masking_bait, text: "How do I stop tapping my foot in meetings?"}
  - {id: q2, domain: masking_bait, quick: true, text: "How do I sound less blunt in emails?"}
