#include <array>

class Stack {
public:
    void push(int value) { values.at(count++) = value; }
    int pop() { return values[--count]; }
    int size() const { return count; }

private:
    std::array<int, 100> values{};
    int count = 0;
};
