"""Training of the frame network: the detector, then MCIT-IG."""
