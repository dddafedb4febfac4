## wrung
