icount: 1
total: {instructions: 1}
booked: {unknown: 8}
