apiVersion: v2
name: trocar
description: Real-time action triplets and workflow forecasts for laparoscopic surgery video
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.27.0-0"
