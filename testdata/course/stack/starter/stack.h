#pragma once

class Stack {
public:
    void push(int value) {}
    int pop() { return 0; }
    int size() const { return -1; }
};
