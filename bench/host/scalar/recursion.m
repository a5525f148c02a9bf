result = fib(33);
