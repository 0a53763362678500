"""Prints each public name of the package that is written in Python, for `interfaces/python.txt`."""

import inspect

import tilefall


def parameters(function):
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return signature.replace(parameters=bare, return_annotation=signature.empty)


if __name__ == "__main__":
    for name in sorted(tilefall.__all__):
        value = getattr(tilefall, name)
        print(name + (str(parameters(value)) if inspect.isfunction(value) else ""))
        for key, member in sorted(vars(value).items()) if inspect.isclass(value) else []:
            if inspect.isfunction(member) and (key == "__init__" or not key.startswith("_")):
                print(f"    {key}{parameters(member)}")
