#pragma once

#include <forward_list>

class Stack {
public:
    void push(int value) {
        values_.push_front(value);
        ++size_;
    }
    int pop() {
        const int value = values_.front();
        values_.pop_front();
        --size_;
        return value;
    }
    int size() const { return size_; }

private:
    std::forward_list<int> values_;
    int size_ = 0;
};
