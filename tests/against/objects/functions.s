.long max(1), max(-1,-2), or(1,2,4), alignto(5,4), alignto(0,4), alignto(5,3)
.long occupancy(10,4,256,7,10,20,30), occupancy(10,4,256,7,10,90,0), occupancy(8,8,512,8,8,0,100)
.long occupancy(10,4,256,5,10,50,1), occupancy(20,8,1024,9,16,101,n)
n = 200
s_nop alignto(5, 4)
