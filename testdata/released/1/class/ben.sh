read a b; echo $a
