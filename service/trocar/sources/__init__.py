"""Where frames come from: video files, image files, RTSP feeds and cameras."""
