limits: [div=0, "*.f32x8=1e3@test:[a-z]*"]
accept: {region: r}
