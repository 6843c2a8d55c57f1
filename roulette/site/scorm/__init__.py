"""Lessons as SCORM 1.2 packages, which a school's platform hosts, and whose answers and marks it keeps."""
