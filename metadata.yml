title: Reno Memos
