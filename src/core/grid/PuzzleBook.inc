{1, "xxxx/rrgr"},
