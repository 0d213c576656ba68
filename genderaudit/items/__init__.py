"""What is sent to models, and what it is compared with: releases, language packs and references."""
